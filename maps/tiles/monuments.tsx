<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="monuments" tilewidth="64" tileheight="64" tilecount="320" columns="32">
 <image source="monuments.png" width="2048" height="640" />
 <tile id="0">
  <properties>
   <property name="stamp" value="rosette" />
   <property name="stamp columns" type="int" value="8" />
   <property name="stamp rows" type="int" value="8" />
  </properties>
 </tile>
 <tile id="8" type="low cover">
  <properties>
   <property name="stamp" value="fountain" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="low cover" />
 <tile id="10" type="low cover" />
 <tile id="11" type="low cover" />
 <tile id="13" type="wall">
  <properties>
   <property name="stamp" value="great statue" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="wall" />
 <tile id="15" type="wall" />
 <tile id="17" type="wall">
  <properties>
   <property name="stamp" value="statue" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="wall" />
 <tile id="20" type="low cover">
  <properties>
   <property name="stamp" value="well" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="low cover" />
 <tile id="23" type="wall">
  <properties>
   <property name="stamp" value="column" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25" type="low cover">
  <properties>
   <property name="stamp" value="trough" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="26" type="low cover" />
 <tile id="27" type="low cover">
  <properties>
   <property name="stamp" value="brazier" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="lantern north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="lantern east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="lantern south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="lantern west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="40" type="low cover" />
 <tile id="41" type="low cover" />
 <tile id="42" type="low cover" />
 <tile id="43" type="low cover" />
 <tile id="45" type="wall" />
 <tile id="46" type="wall" />
 <tile id="47" type="wall" />
 <tile id="49" type="wall" />
 <tile id="50" type="wall" />
 <tile id="52" type="low cover" />
 <tile id="53" type="low cover" />
 <tile id="72" type="low cover" />
 <tile id="73" type="low cover" />
 <tile id="74" type="low cover" />
 <tile id="75" type="low cover" />
 <tile id="77" type="wall" />
 <tile id="78" type="wall" />
 <tile id="79" type="wall" />
 <tile id="87">
  <properties>
   <property name="stamp" value="compass" />
   <property name="stamp columns" type="int" value="8" />
   <property name="stamp rows" type="int" value="8" />
  </properties>
 </tile>
 <tile id="104" type="low cover" />
 <tile id="105" type="low cover" />
 <tile id="106" type="low cover" />
 <tile id="107" type="low cover" />
</tileset>
