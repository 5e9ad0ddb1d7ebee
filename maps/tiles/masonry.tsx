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
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="blue banner" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="gate arch" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="gate arch upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="gate leaf north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="gate leaf east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="gate leaf south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="gate leaf west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="steps south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="steps west" />
   <property name="stamp columns" type="int" value="1" />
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
 <tile id="52">
  <properties>
   <property name="stamp" value="arch 2 north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="stamp" value="pier north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="stamp" value="pier east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="61">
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
 <tile id="89">
  <properties>
   <property name="stamp" value="arch 1 north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="stamp" value="arch 1 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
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
   <property name="stamp" value="pier west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="121">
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
 <tile id="153">
  <properties>
   <property name="stamp" value="arch 5 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="stamp" value="arch 5 south" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="stamp" value="arch 5 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="stamp" value="arch 4 north" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="stamp" value="arch 4 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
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
   <property name="stamp" value="arch 4 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="stamp" value="arch 3 north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="stamp" value="arch 3 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="arch 3 south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="stamp" value="arch 3 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="stamp" value="arch 2 east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="stamp" value="arch 2 south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="stamp" value="arch 2 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="stamp" value="arch 1 south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="stamp" value="arch 1 west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="stamp" value="newel north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="stamp" value="newel east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="stamp" value="newel south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="stamp" value="newel west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="stamp" value="trestle north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="stamp" value="trestle east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="stamp" value="trestle south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="196">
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
   <property name="stamp" value="shade 5 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="stamp" value="shade 3 south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="stamp" value="shade 2 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="stamp" value="shade 1 south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="stamp" value="shade 4 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="stamp" value="shade 5 south" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="stamp" value="shade 4 south" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="stamp" value="shade 3 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="stamp" value="shade 6 south" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="stamp" value="shade 2 south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="stamp" value="shade 1 east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
</tileset>
