<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="masonry" tilewidth="64" tileheight="64" tilecount="448" columns="32">
 <image source="masonry.png" width="2048" height="896" />
 <tile id="0" type="roof">
  <properties>
   <property name="stamp" value="wall walk" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="1" type="roof" />
 <tile id="2" type="roof" />
 <tile id="3" type="roof" />
 <tile id="4">
  <properties>
   <property name="stamp" value="battlements" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="8" type="roof">
  <properties>
   <property name="stamp" value="terrace" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="9" type="roof" />
 <tile id="10" type="roof" />
 <tile id="11" type="roof" />
 <tile id="12">
  <properties>
   <property name="stamp" value="turret north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="turret east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="turret south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="turret west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="red banner" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="blue banner" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="gate arch" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="gate arch upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="gate leaf north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="gate leaf east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="gate leaf south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="gate leaf west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="steps south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="steps west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="pier north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="32" type="roof" />
 <tile id="33" type="roof" />
 <tile id="34" type="roof" />
 <tile id="35" type="roof" />
 <tile id="40" type="roof" />
 <tile id="41" type="roof" />
 <tile id="42" type="roof" />
 <tile id="43" type="roof" />
 <tile id="44" type="ground">
  <properties>
   <property name="stamp" value="setts" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="45" type="ground" />
 <tile id="46" type="ground" />
 <tile id="47" type="ground" />
 <tile id="48">
  <properties>
   <property name="stamp" value="parapet" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="arch 2 north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="stamp" value="pier east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="stamp" value="pier south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="64" type="roof" />
 <tile id="65" type="roof" />
 <tile id="66" type="roof" />
 <tile id="67" type="roof" />
 <tile id="72" type="roof" />
 <tile id="73" type="roof" />
 <tile id="74" type="roof" />
 <tile id="75" type="roof" />
 <tile id="76" type="ground" />
 <tile id="77" type="ground" />
 <tile id="78" type="ground" />
 <tile id="79" type="ground" />
 <tile id="84">
  <properties>
   <property name="stamp" value="rail" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="stamp" value="arch 1 north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="stamp" value="arch 1 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="stamp" value="pier west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="stamp" value="arch 6 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="96" type="roof" />
 <tile id="97" type="roof" />
 <tile id="98" type="roof" />
 <tile id="99" type="roof" />
 <tile id="104" type="roof" />
 <tile id="105" type="roof" />
 <tile id="106" type="roof" />
 <tile id="107" type="roof" />
 <tile id="108" type="ground" />
 <tile id="109" type="ground" />
 <tile id="110" type="ground" />
 <tile id="111" type="ground" />
 <tile id="119">
  <properties>
   <property name="stamp" value="arch 6 north" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="stamp" value="arch 6 south" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="stamp" value="arch 6 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="stamp" value="arch 5 north" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="140" type="ground" />
 <tile id="141" type="ground" />
 <tile id="142" type="ground" />
 <tile id="143" type="ground" />
 <tile id="151">
  <properties>
   <property name="stamp" value="arch 5 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="stamp" value="arch 5 south" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="stamp" value="arch 5 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="stamp" value="arch 4 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="stamp" value="arch 4 north" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="stamp" value="arch 4 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="stamp" value="arch 3 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="stamp" value="arch 4 south" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="stamp" value="arch 3 north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="stamp" value="arch 3 south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="stamp" value="arch 3 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="stamp" value="arch 2 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="stamp" value="arch 2 south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="stamp" value="arch 2 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="arch 1 south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="stamp" value="arch 1 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="stamp" value="newel north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="stamp" value="newel east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="stamp" value="newel south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="stamp" value="newel west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="stamp" value="trestle north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="stamp" value="trestle east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="stamp" value="trestle south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="stamp" value="trestle west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="stamp" value="shade 6 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="stamp" value="shade 6 south" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="stamp" value="shade 5 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="stamp" value="shade 4 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="stamp" value="shade 5 south" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="stamp" value="shade 4 south" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="stamp" value="shade 3 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="stamp" value="shade 1 south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="stamp" value="shade 3 south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="stamp" value="shade 2 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="stamp" value="shade 2 south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="stamp" value="shade 1 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
</tileset>
